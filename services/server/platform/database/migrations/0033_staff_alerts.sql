CREATE TABLE "staff_alerts" (
	"queue" text PRIMARY KEY NOT NULL,
	"addresses" jsonb NOT NULL,
	"language" text NOT NULL,
	"checked_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CALL watch_table('staff_alerts');
