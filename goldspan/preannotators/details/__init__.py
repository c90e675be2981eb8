"""Suggest the attributes, codes and relations of spans."""
