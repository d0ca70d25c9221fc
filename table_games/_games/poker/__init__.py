"""What the four poker games share: the ranking of hands, and the means to count them. It is no family itself."""
