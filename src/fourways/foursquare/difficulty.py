def difficulty(size: int, digits: int) -> int:
    return 1
