"""The error that users see."""

from storygate.story.message import Message


class StorygateError(Exception):
    """Something the user can put right. Its message is one line that names the cause."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message
