"""Sets the model, says what is sent where, and tests it."""

from PySide6.QtWidgets import QDialogButtonBox, QFormLayout, QLineEdit, QSpinBox, QWidget

from storygate.semantic.endpoint import PRESETS, SMALLEST_CONTEXT, host_of, is_this_computer
from storygate_ui.background import Task
from storygate_ui.choices import choice, tick
from storygate_ui.dialogs import Dialog
from storygate_ui.semantic.connection import Connection
from storygate_ui.wording import explain, plain_label


class ModelDialog(Dialog):
    def __init__(self, parent: QWidget, connection: Connection, confidence: int) -> None:
        explanation = self.tr("A language model can catch what rules cannot read. Everything else works without one.")
        super().__init__(parent, self.tr("Model"), self.tr("Save"), explanation)
        self._task: Task | None = None
        self.enabled = tick(self.tr("Use a model"), connection.enabled)
        presets = [(preset.base_url, preset.name) for preset in PRESETS]
        self.preset = choice([("", self.tr("Another server")), *presets], connection.base_url)
        self.address = QLineEdit(connection.base_url)
        self.model = QLineEdit(connection.model)
        self.key = QLineEdit(
            echoMode=QLineEdit.EchoMode.Password, placeholderText=self.tr("Kept in the system keyring")
        )
        self.context = QSpinBox(minimum=SMALLEST_CONTEXT, maximum=1_000_000, singleStep=1000)
        self.context.setValue(connection.context_tokens)
        self.confidence = QSpinBox(maximum=100, singleStep=5, suffix="%", value=confidence)
        self.automatic = tick(self.tr("Review a chapter when I pause after editing it"), connection.automatic)
        self.privacy = plain_label(wrap=True)
        self.outcome = plain_label(role="muted", wrap=True)
        form = QFormLayout()
        form.addRow("", self.enabled)
        form.addRow(self.tr("Service"), self.preset)
        form.addRow(self.tr("Address"), self.address)
        form.addRow(self.tr("Model name"), self.model)
        form.addRow(self.tr("API key"), self.key)
        form.addRow(self.tr("Context size in tokens"), self.context)
        form.addRow(self.tr("Least confidence"), self.confidence)
        form.addRow("", self.automatic)
        self.body.addLayout(form)
        self.body.addWidget(self.privacy)
        self.body.addWidget(self.outcome)
        self.buttons.addButton(self.tr("Test"), QDialogButtonBox.ButtonRole.ActionRole).clicked.connect(self._test)
        self.resize(540, 520)
        self.preset.currentIndexChanged.connect(self._use_preset)
        for changed in (self.enabled.toggled, self.address.textChanged, self.model.textChanged):
            changed.connect(self._explain)
        self.finished.connect(self._stop_testing)
        self._explain()

    def connection(self) -> Connection:
        address, model = self.address.text().strip(), self.model.text().strip()
        return Connection(self.enabled.isChecked(), address, model, self.context.value(), self.automatic.isChecked())

    def _use_preset(self) -> None:
        for preset in PRESETS:
            if preset.base_url == self.preset.currentData():
                self.address.setText(preset.base_url)
                self.model.setText(preset.model)
                self.key.clear()

    def _explain(self) -> None:
        connection = self.connection()
        host = host_of(connection.base_url)
        if not connection.enabled:
            text = self.tr("The model is off: nothing leaves this computer.")
        elif is_this_computer(connection.base_url):
            text = self.tr("Chapters, related earlier passages, names and plans go to the server on this computer.")
        else:
            text = self.tr("Chapters, related earlier passages, names and plans will be sent to {host}.")
        self.privacy.setText(text.format(host=host or "…"))
        self.allow(not connection.enabled or bool(host and connection.model))

    def _test(self) -> None:
        self._stop_testing()
        connection, key = self.connection(), self.key.text().strip()
        self.outcome.setText(self.tr("Sending a greeting, and nothing of your story…"))
        self._task = Task("")
        self._task.start(
            lambda progress: connection.client(key).test(),
            lambda _: self.outcome.setText(self.tr("The model answers.")),
            lambda error: self.outcome.setText(explain(error)),
        )

    def _stop_testing(self) -> None:
        if self._task:
            self._task.cancel()
