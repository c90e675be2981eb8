"""A frozen multilingual encoder, which gives each token a vector."""
