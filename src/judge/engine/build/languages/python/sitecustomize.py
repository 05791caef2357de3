# Dojang has Python run this before a generator, a reference or another of a problem's programs.
import sys

# The logger's bytecode is cached even under -B, since to compile it would cost each run 2 ms.
usual_setting = sys.dont_write_bytecode
sys.dont_write_bytecode = False
import dojang_logger
sys.dont_write_bytecode = usual_setting

dojang_logger.start()
