"""What a player would say for or against a choice. Each module yields its points with the weightiest first."""
