type Pair[T] = tuple[T, Later]
Later = int

def first[T](items: list[T]) -> T:
    return items[0]

class Box[T]:
    item: T

print(Pair, Pair.__value__, first([1]), first.__type_params__, first.__annotations__)
print(Box[int], Box.__annotations__, f"{"nested" + f"{1 + 1}"}")
