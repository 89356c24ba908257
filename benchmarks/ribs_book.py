"""One Ribs `book` among five `random` players. Target: twice its fair share of deals."""

from beiz.lab import arena

if __name__ == "__main__":
    match = arena.run("ribs", ["book"] + ["random"] * 5, games=1200, deals=1, seed="benchmark")
    shares = match["bots"][0]["per_deal"]["fair_shares"]
    low, high = shares["interval"]
    print(f"{shares['mean']:.2f} [{low:.2f}, {high:.2f}] fair shares in {match['deals']} deals")
