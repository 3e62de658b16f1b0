def shortestPath(grid, k):
    seen = set()

    def go(r, c, left):
        if not (0 <= r < len(grid) and 0 <= c < len(grid[0])):
            return -1
        left -= grid[r][c]
        if left < 0 or (r, c, left) in seen:
            return -1
        seen.add((r, c, left))
        if (r, c) == (len(grid) - 1, len(grid[0]) - 1):
            return 0
        for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
            moves = go(r + dr, c + dc, left)
            if moves >= 0:
                return moves + 1
        return -1

    return go(0, 0, k)
