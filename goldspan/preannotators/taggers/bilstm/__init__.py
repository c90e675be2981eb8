"""A character CNN, a BiLSTM and a CRF, learnt from scratch."""
