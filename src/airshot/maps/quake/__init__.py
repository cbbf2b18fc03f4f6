"""What compiled Quake maps and their sources share: units, entities and their meaning."""
