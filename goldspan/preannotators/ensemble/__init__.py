"""Rules, remembered phrases, a CRF and heavier models, weighted on held-out documents."""
