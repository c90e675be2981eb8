"""Plan who annotates what, and estimate the speed-up, the bias and what everybody missed."""
