"""What Prometheus can read, on a port of its own."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.answers = Counter("beiz_answers", "HTTP answers", ["status"], registry=registry)
        self.connections = Gauge("beiz_connections", "Open WebSockets", registry=registry)
        self.tables = Gauge("beiz_tables_in_memory", "Tables in memory", registry=registry)
        self.moves = Counter("beiz_moves", "Moves stored by this node", registry=registry)
        self.storing = Histogram(
            "beiz_store_seconds",
            "Wait for a change to be durable",
            buckets=SECONDS,
            registry=registry,
        )
        self.bot_seconds = Histogram(
            "beiz_bot_seconds",
            "Wait for a bot's choice",
            ["level"],
            buckets=SECONDS,
            registry=registry,
        )
        self.substitutes = Counter(
            "beiz_bot_substitutes", "Moves left to a cheaper bot", ["reason"], registry=registry
        )
        self.notifications = Counter(
            "beiz_notifications", "Posts to push services", ["outcome"], registry=registry
        )
        self.slow_readers = Counter(
            "beiz_slow_readers", "Connections closed for falling behind", registry=registry
        )
