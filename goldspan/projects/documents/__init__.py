"""Bring documents, the guideline and the roster in; back them up; erase them."""
