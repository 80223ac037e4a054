#!/bin/sh
if grep -q reg_equal "$ROOT/reg.c"; then echo -DHAS_EQUALITY; fi
