import sys
from collections import deque
input = sys.stdin.readline

n, m = map(int, input().split())
board = [list(map(int, input().rstrip())) for _ in range(n)]
cells = [[[0] * m for _ in range(n)] for _ in range(2)]
cells[0][0][0] = 1
queue = deque([(0, 0, 0)])
while queue:
    used, r, c = queue.popleft()
    if r == n - 1 and c == m - 1:
        print(cells[used][r][c])
        exit()
    for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if 0 <= nr < n and 0 <= nc < m:
            spent = used + board[nr][nc]
            if spent <= 1 and not cells[spent][nr][nc]:
                cells[spent][nr][nc] = cells[used][r][c] + 1
                queue.append((spent, nr, nc))
print(-1)
