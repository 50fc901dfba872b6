"""The OpenAPI document, generated from the API's routes and types. No deployed function contains this."""
