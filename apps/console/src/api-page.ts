declare const SwaggerUIBundle: (options: object) => unknown;

// Its default validator is a service on another host.
SwaggerUIBundle({ url: "/openapi.json", dom_id: "#api", validatorUrl: null, tryItOutEnabled: true });
