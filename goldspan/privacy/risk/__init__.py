"""What masking leaves for an attacker."""
