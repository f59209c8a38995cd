# Runs the source in the first argument, under the file name in the second.
import site, sys


def show_without_this_script(kind, error, trace):
    sys.__excepthook__(kind, error.with_traceback(trace.tb_next), trace.tb_next)


site.setquit()  # Python's -S takes away exit() and quit().
sys.excepthook = show_without_this_script
name, path = sys.argv.pop(), sys.argv.pop()
with open(path, "rb") as source:
    code = compile(source.read(), name, "exec")
exec(code, {"__name__": "__main__", "__file__": path})
