/* Build options from the command line, made fit for a worker in another directory. */
#pragma once

/* Joins the values of --options, which may be NULL, and anchors each relative -I. */
char *user_options_prepare(char **values);
