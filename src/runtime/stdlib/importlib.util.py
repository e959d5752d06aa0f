import sys
from _frozen_importlib import module_from_spec, spec_from_loader
from _frozen_importlib_external import (
    MAGIC_NUMBER,
    cache_from_source,
    decode_source,
    spec_from_file_location,
)

_Module = type(sys)


class _LazyModule(_Module):
    """Turns into a plain module, and runs its body, when any attribute is first read."""

    def __getattribute__(self, name):
        self.__class__ = _Module
        self.__spec__.loader.exec_module(self)
        return getattr(self, name)


class LazyLoader:
    def __init__(self, loader):
        if not hasattr(loader, "exec_module"):
            raise TypeError("loader must define exec_module()")
        self.loader = loader

    @classmethod
    def factory(cls, loader):
        return lambda *args, **kwargs: cls(loader(*args, **kwargs))

    def create_module(self, spec):
        return self.loader.create_module(spec)

    def exec_module(self, module):
        module.__loader__ = module.__spec__.loader = self.loader
        module.__class__ = _LazyModule
