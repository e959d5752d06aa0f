from _io import _BufferedIOBase as BufferedIOBase
from _io import _IOBase as IOBase
from _io import _RawIOBase as RawIOBase
from _io import _TextIOBase as TextIOBase
