"""The parts of the neural taggers' training loops."""
