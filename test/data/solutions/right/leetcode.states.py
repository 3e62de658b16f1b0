class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        m, n = len(grid), len(grid[0])
        if k >= m + n - 3:
            return m + n - 2
        queue = deque([(0, 0, k, 0)])
        seen = {(0, 0, k)}
        while queue:
            r, c, left, moves = queue.popleft()
            if (r, c) == (m - 1, n - 1):
                return moves
            for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
                nr, nc = r + dr, c + dc
                if 0 <= nr < m and 0 <= nc < n:
                    rest = left - grid[nr][nc]
                    if rest >= 0 and (nr, nc, rest) not in seen:
                        seen.add((nr, nc, rest))
                        queue.append((nr, nc, rest, moves + 1))
        return -1
