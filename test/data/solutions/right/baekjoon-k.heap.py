import heapq
import threading


def main():
    n, m, k, *rows = open(0).read().split()
    n, m, k = int(n), int(m), int(k)
    fewest = [[k + 1] * m for _ in rows]
    heap = [(1, 0, 0, 0)]
    while heap:
        cells, used, r, c = heapq.heappop(heap)
        if used >= fewest[r][c]:
            continue
        fewest[r][c] = used
        if (r, c) == (n - 1, m - 1):
            return print(cells)
        for nr, nc in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if 0 <= nr < n and 0 <= nc < m:
                heapq.heappush(heap, (cells + 1, used + int(rows[nr][nc]), nr, nc))
    print(-1)


if __name__ == '__main__':
    threading.stack_size(1 << 26)
    threading.Thread(target=main).start()
