"""JSON Lines, and Label Studio's tasks and exports."""
