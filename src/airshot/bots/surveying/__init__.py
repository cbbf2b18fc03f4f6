"""Learning a map from its geometry alone, by trying moves with the real movement step."""
