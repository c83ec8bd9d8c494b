class Account:
    def __init__(self, balance: int):
        self.balance = balance


Amount = int | None
