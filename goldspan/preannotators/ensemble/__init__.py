"""Rules, memory, a CRF and heavier models, weighed on documents that none of them learnt from."""
