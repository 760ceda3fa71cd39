"""Runs the tests inside Blender, on the installed add-on, which they import as `bl_ext.user_default.auteur`.

A test is a unittest case, or a function whose name begins with `test_`. Each starts in an empty file.
An argument is NAME for the file NAME_test.py, or NAME:WORDS for its tests that have those words in their names.
"""

import importlib
import sys
import unittest
from collections.abc import Iterator
from pathlib import Path

import bpy

HERE = Path(__file__).parent


class InEmptyFile(unittest.TextTestResult):
    def startTest(self, test: unittest.TestCase) -> None:
        bpy.ops.wm.read_homefile(use_empty=True)
        super().startTest(test)


def tests_in(choice: str) -> Iterator[unittest.TestCase | unittest.TestSuite]:
    name, _, words = choice.partition(":")
    module = importlib.import_module(f"{name}_test")
    loader = unittest.TestLoader()
    loader.testNamePatterns = [f"*{words}*"]
    yield loader.loadTestsFromModule(module)
    for title, function in vars(module).items():
        if title.startswith("test_") and words in title:
            yield unittest.FunctionTestCase(function)


sys.dont_write_bytecode = True
sys.path.insert(0, str(HERE))
choices = sys.argv[sys.argv.index("--") + 1 :] or sorted(file.stem[:-5] for file in HERE.glob("*_test.py"))
suite = unittest.TestSuite(test for choice in choices for test in tests_in(choice))
result = unittest.TextTestRunner(verbosity=2, resultclass=InEmptyFile).run(suite)
sys.exit(0 if result.wasSuccessful() and result.testsRun else 1)
