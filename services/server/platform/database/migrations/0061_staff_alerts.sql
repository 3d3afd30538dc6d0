CREATE TABLE "staff_alerts" (
	"queue" text PRIMARY KEY NOT NULL,
	"addresses" jsonb NOT NULL,
	"language" text NOT NULL
);
