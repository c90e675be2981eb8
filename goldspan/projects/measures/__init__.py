"""The analyses of a project, one module each. Every one returns `Findings`."""
