# The names that LeetCode gives a solution with no import. A later line wins over an earlier one.
from typing import *
from string import *
from re import *
from datetime import *
from collections import *
from heapq import *
from bisect import *
from copy import *
from math import *
from random import *
from statistics import *
from itertools import *
from functools import *
from operator import *
from io import *
from sys import *
from json import *
from builtins import *
import array, bisect, collections, copy, datetime, functools, heapq, io, itertools, json, math
import operator, random, re, statistics, string, sys
xrange = range
__name__ = "solution"
