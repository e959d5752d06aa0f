import itertools as it
import operator as op
from show import show

show("""
list(it.chain("ab", [1])), list(it.chain.from_iterable(["ab", "c"])), type(it.chain())
list(it.islice(it.count(5, 2), 1, 7, 2)), list(it.islice(it.cycle("ab"), 3)), list(it.repeat(None, 2))
it.islice("a", -1)
it.cycle(1)
list(it.accumulate([1, 2, 3])), list(it.accumulate([2, 3], op.mul, initial=1))
list(it.takewhile(bool, [1, 0, 1])), list(it.dropwhile(bool, [1, 0, 1])), list(it.filterfalse(None, [0, 1]))
list(it.starmap(pow, [(2, 3)])), list(it.compress("abc", [1, 0, 1])), list(it.zip_longest("ab", [None], fillvalue=0))
[(key, "".join(group)) for key, group in it.groupby("aAbba", str.lower)]
[list(group) for key, group in list(it.groupby("aab"))]
[list(branch) for branch in it.tee("ab")]
list(it.product("ab", repeat=2)), list(it.product()), list(it.permutations("abc", 2))
list(it.combinations("abc", 2)), list(it.combinations_with_replacement("ab", 2)), list(it.combinations("a", 2))
list(it.pairwise("abc"))
list(it.batched("abcde", 2))
op.add(1, 2), op.or_(1, 2), op.lt(1, 2), op.__eq__(1, 1), op.iadd([1], [2]), op.neg(1), op.contains("ab", "a")
op.index(True), op.getitem("ab", 1), op.not_([])
op.itemgetter(1, 0)("ab"), op.attrgetter("real.imag")(3), op.methodcaller("split", sep=",")("a,b")
op.itemgetter(1), op.attrgetter("a", "b"), op.methodcaller("m", 1, k=2)
""")
