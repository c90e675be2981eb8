"""What INCEpTION and WebAnno read and write: CAS XMI and JSON, TSV 3, and project ZIPs."""
