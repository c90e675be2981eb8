"""Plan who reads what, and estimate the speed-up, the bias and what everybody missed."""
