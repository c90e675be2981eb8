"""The tables. A released step is never edited: a change is a new step at the end."""

from goldspan.store.revisions.carried_details import read_carried_details

STEPS = (
    """
    CREATE TABLE documents (
        key INTEGER PRIMARY KEY AUTOINCREMENT,
        id TEXT NOT NULL UNIQUE,
        subject TEXT,
        encounter TEXT,
        language TEXT,
        split TEXT,
        metadata TEXT
    );
    CREATE INDEX documents_by_subject ON documents (subject);

    CREATE TABLE texts (
        document INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
        text TEXT NOT NULL
    );

    CREATE TABLE guidelines (
        version INTEGER PRIMARY KEY,
        digest TEXT NOT NULL UNIQUE,
        dropped TEXT NOT NULL,
        source TEXT NOT NULL
    );

    CREATE TABLE sets (
        key INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL UNIQUE,
        kind TEXT NOT NULL
    );

    CREATE TABLE revisions (
        key INTEGER PRIMARY KEY AUTOINCREMENT,
        document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
        set_key INTEGER NOT NULL REFERENCES sets,
        saved_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%fZ', 'now')),
        guideline_version INTEGER NOT NULL REFERENCES guidelines,
        author TEXT NOT NULL,
        origin TEXT,
        status TEXT NOT NULL,
        seconds REAL,
        remark TEXT,
        review TEXT,
        sources TEXT,
        disputes TEXT,
        carried TEXT,
        shown TEXT,
        spans TEXT NOT NULL
    );
    CREATE INDEX revisions_by_document ON revisions (document, set_key);

    CREATE TABLE heads (
        set_key INTEGER NOT NULL REFERENCES sets,
        document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
        revision INTEGER NOT NULL UNIQUE REFERENCES revisions ON DELETE CASCADE,
        status TEXT NOT NULL,
        PRIMARY KEY (set_key, document)
    ) WITHOUT ROWID;
    CREATE INDEX heads_by_document ON heads (document);

    CREATE TABLE models (
        name TEXT PRIMARY KEY,
        kind TEXT NOT NULL,
        folder TEXT NOT NULL,
        trained_from TEXT NOT NULL
    );

    CREATE TABLE training (
        model TEXT NOT NULL REFERENCES models ON DELETE CASCADE,
        document INTEGER NOT NULL REFERENCES documents,
        PRIMARY KEY (document, model)
    ) WITHOUT ROWID;

    CREATE TABLE remotes (
        key INTEGER PRIMARY KEY AUTOINCREMENT,
        tool TEXT NOT NULL,
        annotator TEXT NOT NULL,
        marker TEXT NOT NULL,
        guideline_version INTEGER REFERENCES guidelines,
        UNIQUE (tool, annotator)
    );

    CREATE TABLE tasks (
        token TEXT PRIMARY KEY,
        remote INTEGER NOT NULL REFERENCES remotes,
        document INTEGER REFERENCES documents,
        guideline_version INTEGER NOT NULL REFERENCES guidelines,
        shown TEXT NOT NULL,
        UNIQUE (document, remote)
    );
    """,
    """
    -- A checksum of the spans that the model learnt: 1 if unknown, 0 if it read only the text.
    ALTER TABLE training ADD COLUMN spans INTEGER NOT NULL DEFAULT 1;

    ALTER TABLE tasks ADD COLUMN blind INTEGER NOT NULL DEFAULT 0;
    UPDATE tasks SET blind = (shown = '[]');

    CREATE TABLE refreshes (
        task TEXT NOT NULL REFERENCES tasks,
        number INTEGER NOT NULL,
        shown TEXT NOT NULL,
        PRIMARY KEY (task, number)
    );

    CREATE TABLE seals (document INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE);

    CREATE TABLE queue (
        document INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
        place INTEGER NOT NULL,
        drawn INTEGER NOT NULL
    );

    -- For each model, a digest of what the learning loop last tried to teach it.
    CREATE TABLE attempts (model TEXT PRIMARY KEY, digest TEXT NOT NULL);
    """,
    """
    CREATE TABLE assignments (
        document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
        annotator TEXT NOT NULL,
        withdrawn INTEGER NOT NULL,
        PRIMARY KEY (document, annotator)
    ) WITHOUT ROWID;

    CREATE TABLE readings (
        document INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
        wanted INTEGER NOT NULL
    );

    -- Those whose suggestions went out other than by a push.
    CREATE TABLE exposures (document INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE);

    CREATE TABLE locks (
        document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
        annotator TEXT NOT NULL,
        PRIMARY KEY (document, annotator)
    ) WITHOUT ROWID;
    """,
    """
    ALTER TABLE revisions ADD COLUMN decisions TEXT;

    CREATE TABLE study (
        document INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
        annotator TEXT NOT NULL,
        assisted INTEGER NOT NULL,
        place INTEGER NOT NULL
    );

    CREATE TABLE plants (
        document INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
        original TEXT NOT NULL,
        wrong_label TEXT
    );

    -- The revisions of model sets that were drawn for review.
    CREATE TABLE audits (revision INTEGER PRIMARY KEY REFERENCES revisions ON DELETE CASCADE);
    """,
    """
    ALTER TABLE revisions ADD COLUMN actions INTEGER;
    CREATE INDEX queue_by_place ON queue (place);
    CREATE INDEX assignments_by_annotator ON assignments (annotator, withdrawn);

    -- What is open in the editor. A draft is overwritten, and goes when it becomes a revision.
    CREATE TABLE drafts (
        document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
        annotator TEXT NOT NULL,
        version TEXT NOT NULL,
        shown TEXT,
        spans TEXT NOT NULL,
        seconds REAL,
        actions INTEGER,
        PRIMARY KEY (document, annotator)
    );

    CREATE TABLE rereads (
        document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
        annotator TEXT NOT NULL,
        reason TEXT NOT NULL,
        times_skipped INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (document, annotator)
    );

    CREATE TABLE practice (document INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE);

    CREATE TABLE rehearsals (
        document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
        annotator TEXT NOT NULL,
        correct INTEGER NOT NULL,
        marked INTEGER NOT NULL,
        wanted INTEGER NOT NULL,
        PRIMARY KEY (document, annotator)
    );

    CREATE TABLE questions (
        key INTEGER PRIMARY KEY AUTOINCREMENT,
        document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
        annotator TEXT NOT NULL,
        span TEXT,
        question TEXT NOT NULL,
        answer TEXT,
        curator TEXT
    );

    CREATE TABLE fixes (
        key INTEGER PRIMARY KEY AUTOINCREMENT,
        set_name TEXT NOT NULL,
        curator TEXT NOT NULL,
        action TEXT NOT NULL,
        made_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%d %H:%M', 'now'))
    );

    CREATE TABLE fixed (
        fix INTEGER NOT NULL REFERENCES fixes,
        document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
        before INTEGER NOT NULL,
        after INTEGER NOT NULL,
        PRIMARY KEY (fix, document)
    );

    -- Both secrets are stored as hashes.
    CREATE TABLE accounts (name TEXT PRIMARY KEY, role TEXT NOT NULL, password TEXT NOT NULL);

    CREATE TABLE visits (
        ticket TEXT PRIMARY KEY,
        name TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
        ends REAL NOT NULL
    );
    """,
    """
    -- The subject is empty in a row that is tied to none.
    CREATE TABLE roster (
        subject TEXT NOT NULL,
        identifiers TEXT NOT NULL,
        PRIMARY KEY (subject, identifiers)
    ) WITHOUT ROWID;

    -- It has one row while the roster has any.
    CREATE TABLE roster_version (version TEXT NOT NULL);

    -- Made from the rows, so that tagging starts at once. It goes whenever they change.
    CREATE TABLE roster_index (format INTEGER NOT NULL, packed TEXT NOT NULL);
    """,
    """
    -- Suggestions by a model that had learnt the document. The record outlasts that model.
    CREATE TABLE trained_suggestions (
        revision INTEGER PRIMARY KEY REFERENCES revisions ON DELETE CASCADE
    );
    INSERT OR IGNORE INTO trained_suggestions
    SELECT revisions.key FROM training JOIN models ON name = model JOIN revisions USING (document)
    WHERE training.spans AND instr(origin, folder);

    ALTER TABLE attempts ADD COLUMN verdict TEXT;
    ALTER TABLE attempts ADD COLUMN judged INTEGER;
    ALTER TABLE attempts ADD COLUMN edits_before REAL;
    ALTER TABLE attempts ADD COLUMN edits_after REAL;
    """,
    """
    -- For each table, the keys that an unfinished import or merge is writing under.
    CREATE TABLE reserved_keys (
        name TEXT PRIMARY KEY,
        first INTEGER NOT NULL,
        last INTEGER NOT NULL
    );
    """,
    """
    -- How each attribute, code and relation of a gold revision was decided.
    ALTER TABLE revisions ADD COLUMN details TEXT;
    """,
    read_carried_details,
)
