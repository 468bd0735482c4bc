// Generated from templates/scripts by `make scripts`. Do not edit.
// Empty: only the templates of tromino 1.1 ask for this file.
