"""What a host can watch, as Prometheus metrics. No label holds a name or a table's code."""

from prometheus_client import Counter, Gauge, Histogram

_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)

CHANGES = Histogram(
    "blacktable_change_seconds", "From a change's arrival to its broadcast.", buckets=_BUCKETS
)
CONFLICTS = Counter("blacktable_conflicts", "Commits that another node got to first.")
REFUSALS = Counter("blacktable_refusals", "Commands refused, by the error's code.", ["code"])
THINKING = Histogram("blacktable_bot_seconds", "How long a bot's answer took.", ["lane"], buckets=_BUCKETS)
TABLES = Gauge("blacktable_tables", "Tables in this node's memory.")
SOCKETS = Gauge("blacktable_sockets", "Open WebSockets.")
LLM_FAULTS = Counter("blacktable_llm_faults", "Requests of the llm bot that gave no move.", ["fault"])
