/* Short digests of content, the same wherever a suite is checked out. */
#pragma once

#include "suite/catalog.h"

/* Remembers each path's digest, since cases share files. */
typedef struct Digests Digests;

/* The directory `ignored`, unless NULL, counts as absent. */
Digests *digests_new(const char *ignored);
void digests_free(Digests *digests);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Digests, digests_free)

char *digest_text(const char *text);
/* Of a file, or of the names and files under a directory, hidden ones aside. Follows links. */
const char *digest_path(Digests *digests, const char *path);
/* Of the .h, .clh and .inc files directly in a directory. */
const char *digest_headers(Digests *digests, const char *directory);
/* Of the case and every file that it names; for a case that is one file, of the headers beside it
 * too. */
char *digest_case(Digests *digests, const Entry *entry);
