# The draft has its main loop, but the bodies of its helpers are `pass`.
def drop_black(board):
    pass


def is_rectangle(board, r, c):
    pass


def delete(board, r, c):
    pass


def solution(board):
    answer = 0
    n = len(board)
    drop_black(board)
    for r in range(n):
        for c in range(n):
            if board[r][c] and is_rectangle(board, r, c):
                delete(board, r, c)
                drop_black(board)
                answer += 1
    return answer
