/* The conditions and abilities that are attached to a character, in the file. */
#pragma once

#include "db/db.h"
#include "rules/fight/plight.h"

typedef LIST(Attachment) AttachmentList;

/* The rulebook must be loaded. Each one's `ends` is the rounds that it has left. */
bool attachments_load(Work *work, int64_t character, AttachmentList *attachments);

bool attachments_equal(AttachmentList these, AttachmentList those);

/* Writes nothing if the file has just these. */
bool attachments_save(Work *work, int64_t character, AttachmentList attachments);
