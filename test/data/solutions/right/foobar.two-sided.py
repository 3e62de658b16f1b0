from collections import deque


def distances(map, start):
    rows, columns = len(map), len(map[0])
    found = {start: 1}
    queue = deque([start])
    while queue:
        r, c = queue.popleft()
        for nr, nc in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if 0 <= nr < rows and 0 <= nc < columns and (nr, nc) not in found:
                found[nr, nc] = found[r, c] + 1
                if map[nr][nc] == 0:
                    queue.append((nr, nc))
    return found


def solution(map):
    there = distances(map, (0, 0))
    back = distances(map, (len(map) - 1, len(map[0]) - 1))
    return min(there[cell] + back[cell] - 1 for cell in there if cell in back)


print(solution([[0, 1], [1, 0]]))
