"""The one error that users see."""


class IdeaError(Exception):
    """Something the user can put right. The message names the file and the cause."""

    def __init__(self, problem: str, remedy: str = "") -> None:
        super().__init__(f"{problem}\n{remedy}" if remedy else problem)
        self.problem = problem
        self.remedy = remedy
