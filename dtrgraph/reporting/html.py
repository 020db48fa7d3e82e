"""A report as one HTML file."""

from __future__ import annotations

from base64 import b64encode

from markupsafe import Markup, escape

from dtrgraph.model.wording import printable
from dtrgraph.reporting.blocks import Span, Text, spans
from dtrgraph.reporting.document import Document
from dtrgraph.reporting.templating import fill

_TAGS = {"strong": "strong", "code": "code"}


def render_html(document: Document) -> str:
    def text(running: Text) -> Markup:
        return Markup("".join(_span(span, document.targets) for span in spans(running)))

    logo = document.design.logo
    source = f"data:{logo.media_type};base64,{b64encode(logo.data).decode()}" if logo else ""
    return fill("report.html.j2", document, text=text, logo=source)


def _span(span: Span, targets: set[str]) -> str:
    html = str(escape(printable(span.text)))
    if tag := _TAGS.get(span.style):
        html = f"<{tag}>{html}</{tag}>"
    elif span.style:
        html = f'<span class="{span.style}">{html}</span>'
    return f'<a href="#{escape(span.target)}">{html}</a>' if span.target in targets else html
