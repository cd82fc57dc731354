export const LOOPBACK = "127.0.0.1";

export interface Ports {
  readonly bolt: number;
  readonly http: number;
}

export function neo4jSettings({ bolt, http }: Ports): string {
  const browserPolicy = [
    "default-src 'self'",
    "img-src 'self' data:",
    "style-src 'self' 'unsafe-inline'",
    "font-src 'self' data:",
    "base-uri 'none'",
    "object-src 'none'",
    "frame-ancestors 'none'",
    `connect-src 'self' ws://${LOOPBACK}:${bolt}`,
  ].join("; ");
  return `# askgraph rewrites this file at every start.
server.default_listen_address=${LOOPBACK}
server.default_advertised_address=${LOOPBACK}
server.bolt.enabled=true
server.bolt.listen_address=:${bolt}
server.bolt.advertised_address=:${bolt}
server.http.enabled=true
server.http.listen_address=:${http}
server.http.advertised_address=:${http}
server.memory.pagecache.size=1g
dbms.security.auth_enabled=true
dbms.usage_report.enabled=false
client.allow_telemetry=false
server.bolt.telemetry.enabled=false
# By default LOAD CSV may read the whole folder, and the HTTP query API is open to any origin.
dbms.security.allow_csv_import_from_file_urls=false
server.http_enabled_modules=BROWSER
# Even with telemetry off, Browser calls outside hosts unless this policy forbids it.
dbms.security.http_static_content_security_policy_header=${browserPolicy}
# Preallocated logs would make an empty database take 500 MB.
db.tx_log.preallocate=false
db.tx_log.rotation.retention_policy=keep_none
`;
}
