// The shapes that the editor's modules share. `editor_json.py` and `editor_routes.py` make them.

type Place = { start: number; end: number };
type Edge = "start" | "end";
type Point = { x: number; y: number };

type Span = Place & {
  label: string;
  fragments?: number[][] | null;
  confidence?: number | null;
  id?: string;
  entity?: string;
  note?: string;
  attributes?: Record<string, AttributeValue>;
  attribute_confidence?: Record<string, number>;
  codes?: Code[];
  // Those that start from it.
  relations?: Relation[];
  event?: string;
  // In the gold: its details that are in dispute.
  disputed?: DisputedDetail[];
  // For a dispute that no annotator marked: where it comes from.
  source?: string;
};

type AttributeValue = string | number | boolean;
type Code = { system: string; value: string; name?: string; confidence?: number };
// Its target is a span's id.
type Relation = { label: string; target: string; confidence?: number; is_role?: boolean };
type Link = { source: Span; relation: Relation; target: Span };
type DisputedDetail = {
  kind: "attribute" | "code" | "relation" | "entity";
  name: string;
  value: AttributeValue;
  target?: string;
  // The code or relation as an annotator gave it.
  given?: object;
  marked_by: string[];
};
// Spans, each with what it becomes.
type Changes = [Span, Span][];

// All that an edit can change. It is never changed in place.
type Marks = { spans: Span[]; disputes: Span[] };

// An edit's result, with what it did to spans that it didn't name.
type Outcome = { marks: Marks; replaced: Span[]; resized: Span[]; rejected: Span[]; cut: Link[] };

// Disputes that overlap, and so are decided together.
type Contest = Place & { candidates: Span[] };
type Reading = { name: string; spans: Span[] };

// A stretch that two tabs changed differently.
type Conflict = Place & { mine: Marks; theirs: Marks };
type Side = "mine" | "theirs";
type Status = "done" | "skipped";

type RuleLists = { positive: string[]; negative: string[] };
type Label = {
  name: string;
  description: string;
  colour: string;
  hotkey: string | null;
  // Nearest first.
  ancestors: string[];
  examples: string[];
  rules: RuleLists;
};
type AttributeType = {
  name: string;
  description: string;
  labels: string[];
  values: string[];
  text: boolean;
  hotkey: string | null;
};
type RelationType = { name: string; source: string[]; target: string[]; directed: boolean; role: boolean };
type Guideline = {
  overlap: "none" | "nested" | "any";
  labels: Label[];
  rules: RuleLists;
  attributes: AttributeType[];
  relations: RelationType[];
  codes: { name: string; labels: string[] }[];
};

// A document's marks as the server has them. The version is null if it can only be looked at.
type Stored = Marks & { version: string | null; guideline_stamp: number };

// A document as the server opens it. Past the last one, only the counts are there.
type OpenDocument = Stored & {
  document: string;
  text: string;
  words: number[];
  guideline: Guideline;
  // For an annotator.
  done: number;
  total: number;
  skipped: number;
  seconds: number;
  actions: number;
  status: Status | "draft" | null;
  accepted: Span[] | null;
  is_practice: boolean;
  is_unassisted: boolean;
  sent_back_for: string | null;
  questions: { question: string; answer: string | null }[];
  doubt_below: number;
  idle_seconds: number;
  // For a curator.
  has_gold: boolean;
  disputed: number;
  readings: Reading[];
};

type ServerError = Error & { status: number };

// Edits that the server has not confirmed, as the browser keeps them.
type UnsavedWork = Marks & {
  version: string | null;
  // What the server last had, then what it may have if an answer was lost.
  bases?: Marks[];
  status?: Status | null;
  seconds?: number;
  actions?: number;
};

type LeftWork = { page: string; document: string; work: UnsavedWork };

// All that the logic needs from the browser.
type Environment = {
  // biome-ignore lint/suspicious/noExplicitAny: each route has its own answer
  call(route: string, body: object): Promise<any>;
  unsaved: import("./logic/unsaved.js").Unsaved;
  // Milliseconds.
  now(): number;
  // Returns a function that cancels it.
  later(act: () => void, milliseconds: number): () => void;
  // Active time on the open document.
  seconds(): number;
};

// What the editor or its saving has to tell the page.
type News = { isEdit?: boolean; words?: string; reveal?: number };

type Layer = { span: Place & Partial<Span>; classes: string; isTagged?: boolean; lane?: number };
type Commands = Record<string, () => unknown>;
type Child = Node | string | false | null | undefined | 0 | Child[];
type PageData = { page: string; prefix: string; visitor: string; document: string | null };
