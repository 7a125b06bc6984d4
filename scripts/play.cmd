@echo off
rem Sets everything up and hosts tables for the home network. Arguments go to `blacktable` instead.
"%~dp0bootstrap.cmd" play %*
