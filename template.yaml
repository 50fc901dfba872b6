AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Sixto, a dice game, as a serverless REST API

Parameters:
  AlarmEmail:
    Description: Where alarms are mailed. AWS first sends a link to confirm.
    Type: String
    Default: ""
    AllowedPattern: '|[^@\s]+@[^@\s]+'
    ConstraintDescription: must be an e-mail address, or empty
  SignUp:
    Description: >-
      Who can sign up. With invited, a new player needs an invitation to a game or a group, or your sign-up link. `sixto
      admin sign-up-link` makes a new link, and ends the last one.
    Type: String
    Default: open
    AllowedValues: [open, invited]
  MonthlyBudget:
    Description: >-
      Whole US dollars a month, or 0 for no budget. AWS mails AlarmEmail at 80%, at 100% and when it forecasts more, and
      stops nothing. The mails are free, and do not go through the alarms' topic. They begin once you have opened the
      link in a verification mail, which you can send again from the budget's page in the billing console. A forecast
      needs about five weeks of billing history. The amount covers the whole AWS account in every region, with tax and
      before credits and refunds, so give Sixto an account of its own to watch it alone. To deploy a budget you need
      budgets:ModifyBudget, ViewBudget, TagResource, UntagResource and ListTagsForResource, and
      billing:GetBillingViewData. Leave it at 0 on an account from AWS's new sign-up, whose policies deny the calls for
      billing and for verifying an address. Do so too where CloudFormation makes no budgets, as in eu-north-1,
      eu-central-2 and most regions that you must opt in to.
    Type: String
    Default: "0"
    AllowedPattern: '0|[1-9]\d*'
    ConstraintDescription: must be whole US dollars, such as 20, or 0 for no budget
  FailedPushesPerHour:
    Description: >-
      How many failed deliveries to Apple, or to Firebase, in an hour raise an alarm. Each uninstalled app causes two,
      so raise it as the game grows.
    Type: Number
    Default: 10
    MinValue: 1
  LogRetentionDays:
    Description: How many days logs are kept.
    Type: Number
    Default: 30
    AllowedValues: [1, 3, 7, 14, 30, 60, 90, 180, 365]
  RateLimit:
    Description: >-
      Calls a minute that one address may make to sign up, sign in, read an invitation or join. An address may also sign
      up only 1,000 times a UTC day, or this often if that is more. A player may make a tenth as many calls that write,
      or at least 10. 0 turns all these limits off.
    Type: Number
    Default: 300
    MinValue: 0
  ThrottleRate:
    Description: >-
      Requests a second that the gateway aims to let through on each of its routes. The whole API is one route, the web
      client has twelve, and sockets have three. The download for play with no connection has a low limit of its own.
    Type: Number
    Default: 100
    MinValue: 1
  ThrottleBurst:
    Description: Requests that each of the gateway's routes takes at once.
    Type: Number
    Default: 200
    MinValue: 1
  CorsOrigins:
    Description: >-
      Origins of other web sites that may call the API, between commas, or *. The web client and native apps need none.
    Type: String
    Default: ""
    AllowedPattern: '|\*|[a-z][a-z0-9+.-]*://[^/,\s]+(, ?[a-z][a-z0-9+.-]*://[^/,\s]+)*'
    ConstraintDescription: must be *, or origins such as https://example.com with no path, between commas
  WebClient:
    Description: >-
      Whether the stack serves the web client and its download for play with no connection. The files that make invite
      links open your apps are served either way. Without it, an invite link shows a code to type into an app, and a
      watcher's link cannot show the game.
    Type: String
    Default: "true"
    AllowedValues: ["true", "false"]
  LiveUpdates:
    Description: Whether apps can open a WebSocket that tells of each change to a game. Without it they poll.
    Type: String
    Default: "true"
    AllowedValues: ["true", "false"]
  Maintenance:
    Description: >-
      While it is true, every route but health and config answers 503 maintenance, which raises ServerErrorsAlarm.
      Deadlines are paused, so nobody loses a turn.
    Type: String
    Default: "false"
    AllowedValues: ["true", "false"]
  Notice:
    Description: A message of up to 500 characters for apps to show to every player.
    Type: String
    Default: ""
    MaxLength: 500
  MinIosVersion:
    Description: The oldest version of your iOS app that should still be used.
    Type: String
    Default: ""
    AllowedPattern: '|\d+(\.\d+)*'
    ConstraintDescription: must be a version such as 1.4.0, or empty
  MinAndroidVersion:
    Description: The oldest version of your Android app that should still be used.
    Type: String
    Default: ""
    AllowedPattern: '|\d+(\.\d+)*'
    ConstraintDescription: must be a version such as 1.4.0, or empty
  SupportUrl:
    Description: Where players get help.
    Type: String
    Default: ""
    AllowedPattern: '|(https://|mailto:)\S+'
    ConstraintDescription: must be an https or mailto address, or empty
  PrivacyUrl:
    Description: Your privacy policy.
    Type: String
    Default: ""
    AllowedPattern: '|(https://|mailto:)\S+'
    ConstraintDescription: must be an https or mailto address, or empty
  LeaderboardGames:
    Description: >-
      The rated games that a player needs to be on the leaderboard. You can only lower it, as a small server may need.
    Type: Number
    Default: 20
    MinValue: 1
    MaxValue: 20
  LeaderboardRivals:
    Description: >-
      The different opponents, no longer provisional, that a player needs to be on the leaderboard. You can only lower
      it.
    Type: Number
    Default: 5
    MinValue: 0
    MaxValue: 5
  HiddenWords:
    Description: Words, between commas, that also hide a name from strangers.
    Type: String
    Default: ""
    MaxLength: 800
  AllowedWords:
    Description: Words, between commas, that hide no name, though the filter lists them.
    Type: String
    Default: ""
    MaxLength: 800
  TermsUrl:
    Description: Your terms of use.
    Type: String
    Default: ""
    AllowedPattern: '|(https://|mailto:)\S+'
    ConstraintDescription: must be an https or mailto address, or empty
  ClockWorkers:
    Description: >-
      How many invocations of the clock may work off a backlog at once. They count towards Lambda's limit on
      concurrency.
    Type: Number
    Default: 4
    MinValue: 1
    MaxValue: 200
  ApnsArn:
    Description: The SNS platform application for Apple's pushes.
    Type: String
    Default: ""
    AllowedPattern: '|arn:[a-z-]+:sns:[a-z0-9-]+:\d{12}:app/APNS/[\w.-]+'
    ConstraintDescription: must be an ARN that ends in app/APNS/<name>, or empty
  ApnsSandboxArn:
    Description: The SNS platform application for Apple's pushes to development builds.
    Type: String
    Default: ""
    AllowedPattern: '|arn:[a-z-]+:sns:[a-z0-9-]+:\d{12}:app/APNS_SANDBOX/[\w.-]+'
    ConstraintDescription: must be an ARN that ends in app/APNS_SANDBOX/<name>, or empty
  FcmArn:
    Description: The SNS platform application for Firebase's pushes.
    Type: String
    Default: ""
    AllowedPattern: '|arn:[a-z-]+:sns:[a-z0-9-]+:\d{12}:app/GCM/[\w.-]+'
    ConstraintDescription: must be an ARN that ends in app/GCM/<name>, or empty
  OidcIssuers:
    Description: OpenID Connect issuers whose ID tokens sign in, between commas. It needs OidcAudiences.
    Type: String
    Default: ""
    AllowedPattern: '|https://[^,\s]+(, ?https://[^,\s]+)*'
    ConstraintDescription: must be https addresses between commas, or empty
  OidcAudiences:
    Description: The client ids of your apps at those issuers, between commas.
    Type: String
    Default: ""
  DomainName:
    Description: A domain of your own for the API, the web client and invite links. It needs CertificateArn.
    Type: String
    Default: ""
    AllowedPattern: '|([a-z0-9-]+\.)+[a-z0-9-]+'
    ConstraintDescription: must be a host name in lower case, such as play.example.com, or empty
  CertificateArn:
    Description: The domain's certificate in ACM, in the stack's region.
    Type: String
    Default: ""
    AllowedPattern: '|arn:[a-z-]+:acm:[a-z0-9-]+:\d{12}:certificate/[\w-]+'
    ConstraintDescription: must be the ARN of an ACM certificate, or empty
  HostedZoneId:
    Description: The Route 53 zone in which to make the domain's record. Leave it empty to make the record yourself.
    Type: String
    Default: ""
  AppleAppIds:
    Description: >-
      The iOS apps that invite links open and that may use passkeys, as TEAMID.bundle.id, between commas. The stack then
      serves /.well-known/apple-app-site-association.
    Type: String
    Default: ""
  AndroidPackage:
    Description: >-
      The Android app that invite links open and that may use passkeys. It needs AndroidFingerprints. The stack then
      serves /.well-known/assetlinks.json.
    Type: String
    Default: ""
  AndroidFingerprints:
    Description: The SHA-256 fingerprints of that app's signing certificates, between commas.
    Type: String
    Default: ""
  ProtectTable:
    Description: Whether DynamoDB refuses to delete the stack's table. A stack that has false keeps it on an upgrade.
    Type: String
    Default: "true"
    AllowedValues: ["true", "false"]
  RestoredTableName:
    Description: >-
      A table to play on in place of the stack's own, either a restored one or one that a removed stack left. It needs
      RestoredTableStreamArn.
    Type: String
    Default: ""
    AllowedPattern: '|[\w.-]{3,255}'
    ConstraintDescription: must be a table's name, or empty
  RestoredTableStreamArn:
    Description: That table's stream.
    Type: String
    Default: ""
    AllowedPattern: '|arn:[a-z-]+:dynamodb:[a-z0-9-]+:\d{12}:table/[\w.-]+/stream/.+'
    ConstraintDescription: must be the ARN of a table's stream, or empty
  Release:
    Description: >-
      The name that health and config give for this code. `make deploy` sets it from `git describe --always --dirty`, or
      to unknown outside git.
    Type: String
    Default: unknown
  DeployedAt:
    Description: >-
      When this was deployed. `make deploy` sets it. Other parameters, except Maintenance, reach the functions only when
      it changes, so change it with them in the console.
    Type: String
    Default: unknown
    MaxLength: 100
  Architecture:
    Description: What the layer was built for. `make deploy` sets it from ARCH.
    Type: String
    Default: arm64
    AllowedValues: [arm64, x86_64]

Rules:
  Budget:
    Assertions:
      - AssertDescription: MonthlyBudget needs an AlarmEmail to send its warnings to.
        Assert: !Or [!Equals [!Ref MonthlyBudget, "0"], !Not [!Equals [!Ref AlarmEmail, ""]]]
  Domain:
    Assertions:
      - AssertDescription: Give both DomainName and CertificateArn, or neither.
        Assert: !Or
          - !And [!Equals [!Ref DomainName, ""], !Equals [!Ref CertificateArn, ""]]
          - !And [!Not [!Equals [!Ref DomainName, ""]], !Not [!Equals [!Ref CertificateArn, ""]]]
  SignIn:
    Assertions:
      - AssertDescription: Give both OidcIssuers and OidcAudiences, or neither.
        Assert: !Or
          - !And [!Equals [!Ref OidcIssuers, ""], !Equals [!Ref OidcAudiences, ""]]
          - !And [!Not [!Equals [!Ref OidcIssuers, ""]], !Not [!Equals [!Ref OidcAudiences, ""]]]
  AndroidLinks:
    Assertions:
      - AssertDescription: Give both AndroidPackage and AndroidFingerprints, or neither.
        Assert: !Or
          - !And [!Equals [!Ref AndroidPackage, ""], !Equals [!Ref AndroidFingerprints, ""]]
          - !And [!Not [!Equals [!Ref AndroidPackage, ""]], !Not [!Equals [!Ref AndroidFingerprints, ""]]]
  RestoredTable:
    Assertions:
      - AssertDescription: Give both RestoredTableName and RestoredTableStreamArn, or neither.
        Assert: !Or
          - !And [!Equals [!Ref RestoredTableName, ""], !Equals [!Ref RestoredTableStreamArn, ""]]
          - !And [!Not [!Equals [!Ref RestoredTableName, ""]], !Not [!Equals [!Ref RestoredTableStreamArn, ""]]]

Conditions:
  HasAlarmEmail: !Not [!Equals [!Ref AlarmEmail, ""]]
  HasBudget: !Not [!Equals [!Ref MonthlyBudget, "0"]]
  HasApns: !Not [!Equals [!Ref ApnsArn, ""]]
  HasApnsSandbox: !Not [!Equals [!Ref ApnsSandboxArn, ""]]
  HasFcm: !Not [!Equals [!Ref FcmArn, ""]]
  HasPush: !Or [!Condition HasApns, !Condition HasApnsSandbox, !Condition HasFcm]
  HasDomain: !Not [!Equals [!Ref DomainName, ""]]
  HasHostedZone: !And [!Condition HasDomain, !Not [!Equals [!Ref HostedZoneId, ""]]]
  HasRestoredTable: !Not [!Equals [!Ref RestoredTableName, ""]]
  HasSockets: !Equals [!Ref LiveUpdates, "true"]

Globals:
  Function:
    Runtime: python3.13
    Architectures: [!Ref Architecture]
    LoggingConfig:
      LogGroup: !Ref FunctionLogs
      # Leaves out Lambda's own three lines for each invocation that succeeds, which are most of the logs.
      LogFormat: JSON
      SystemLogLevel: WARN
      ApplicationLogLevel: INFO # the functions' metrics travel in their log, so a higher level silences their alarms
    # CloudFormation updates a function's layer and code one after the other, so all callers use an alias.
    # It moves only when both are in place, which is why most upgrades need no maintenance.
    AutoPublishAlias: live
    VersionDeletionPolicy: Delete
    # SAM publishes no version for a parameter's new value. A new VersionDescription does, but Lambda
    # refuses a version of an unchanged function. So DeployedAt is both there and here.
    Environment:
      Variables:
        DEPLOYED_AT: !Ref DeployedAt
        # Where botocore posts to sockets: their own address, with https for wss.
        AWS_ENDPOINT_URL_APIGATEWAYMANAGEMENTAPI: !If
          - HasSockets
          - !Join ["https://", !Split ["wss://", !Sub "${SocketApi.ApiEndpoint}/live"]]
          - ""

Resources:
  Table:
    Type: AWS::DynamoDB::Table
    # With RetainExceptOnCreate, a failed first deployment would try to delete the protected table, and not roll back.
    # So such a deployment may leave an empty table. It is not in the way, since the next try makes one with a new name.
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      DeletionProtectionEnabled: !Ref ProtectTable
      AttributeDefinitions:
        - { AttributeName: pk, AttributeType: S }
        - { AttributeName: sk, AttributeType: S }
        - { AttributeName: wake, AttributeType: S }
        - { AttributeName: wakeAt, AttributeType: "N" }
      KeySchema:
        - { AttributeName: pk, KeyType: HASH }
        - { AttributeName: sk, KeyType: RANGE }
      GlobalSecondaryIndexes:
        - IndexName: wake
          KeySchema:
            - { AttributeName: wake, KeyType: HASH }
            - { AttributeName: wakeAt, KeyType: RANGE }
          Projection: { ProjectionType: KEYS_ONLY }
      StreamSpecification: { StreamViewType: NEW_IMAGE }
      TimeToLiveSpecification: { AttributeName: expiresAt, Enabled: true }
      PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true }

  # Functions

  CoreLayer:
    Type: AWS::Serverless::LayerVersion
    Metadata: { BuildMethod: makefile, ContextPath: deploy, BuildArchitecture: !Ref Architecture }
    Properties:
      LayerName: !Sub ${AWS::StackName}-core
      Description: Rules, bots, games, the store and their libraries
      ContentUri: layers/sixto_core/sixto_core
      CompatibleRuntimes: [python3.13]
      CompatibleArchitectures: [!Ref Architecture]
      RetentionPolicy: Delete
      PublishLambdaVersion: true

  ApiFunction:
    Type: AWS::Serverless::Function
    Metadata: { BuildMethod: makefile, ContextPath: deploy }
    Properties:
      Description: The HTTP API
      AutoPublishAliasAllProperties: true
      VersionDescription: !Sub ${DeployedAt}, maintenance ${Maintenance}
      CodeUri: functions/sixto_api
      Handler: sixto_api.entry.handler
      Role: !GetAtt ApiRole.Arn
      MemorySize: 512 # a request mostly waits for the table, so more would only cost more
      Timeout: 15 # below GRACE_SECONDS in erasure.py: a deletion waits that long for requests in flight
      Layers: [!Ref CoreLayer]
      Environment:
        Variables:
          SIXTO_TABLE: !If [HasRestoredTable, !Ref RestoredTableName, !Ref Table]
          SIXTO_APNS_ARN: !Ref ApnsArn
          SIXTO_APNS_SANDBOX_ARN: !Ref ApnsSandboxArn
          SIXTO_FCM_ARN: !Ref FcmArn
          SIXTO_CORS_ORIGINS: !Ref CorsOrigins
          SIXTO_PUBLIC_URL: !If [HasDomain, !Sub "https://${DomainName}", ""]
          SIXTO_GATEWAY_URL: !GetAtt HttpApi.ApiEndpoint
          SIXTO_ANDROID_FINGERPRINTS: !Ref AndroidFingerprints
          SIXTO_SOCKET_URL: !If [HasSockets, !Sub "${SocketApi.ApiEndpoint}/live", ""]
          SIXTO_RATE_LIMIT: !Ref RateLimit
          SIXTO_SIGN_UP: !Ref SignUp
          SIXTO_OIDC_ISSUERS: !Ref OidcIssuers
          SIXTO_OIDC_AUDIENCES: !Ref OidcAudiences
          SIXTO_RELEASE: !Ref Release
          SIXTO_MAINTENANCE: !Ref Maintenance
          SIXTO_NOTICE: !Ref Notice
          SIXTO_MIN_IOS_VERSION: !Ref MinIosVersion
          SIXTO_MIN_ANDROID_VERSION: !Ref MinAndroidVersion
          SIXTO_SUPPORT_URL: !Ref SupportUrl
          SIXTO_PRIVACY_URL: !Ref PrivacyUrl
          SIXTO_TERMS_URL: !Ref TermsUrl
          SIXTO_HIDDEN_WORDS: !Ref HiddenWords
          SIXTO_ALLOWED_WORDS: !Ref AllowedWords
          SIXTO_LEADERBOARD_GAMES: !Ref LeaderboardGames
          SIXTO_LEADERBOARD_RIVALS: !Ref LeaderboardRivals

  ClockFunction:
    Type: AWS::Serverless::Function
    Metadata: { BuildMethod: makefile, ContextPath: deploy }
    Properties:
      Description: Reminders, timeouts, stale lobbies and deletions
      AutoPublishAliasAllProperties: true
      VersionDescription: !Sub ${DeployedAt}, maintenance ${Maintenance}
      CodeUri: functions/sixto_clock
      Handler: sixto_clock.handler.handler
      Role: !GetAtt ClockRole.Arn
      MemorySize: 512
      Timeout: 55
      Layers: [!Ref CoreLayer]
      Environment:
        Variables:
          SIXTO_TABLE: !If [HasRestoredTable, !Ref RestoredTableName, !Ref Table]
          SIXTO_MAINTENANCE: !Ref Maintenance
          SIXTO_SOCKET_URL: !If [HasSockets, !Sub "${SocketApi.ApiEndpoint}/live", ""]
          SIXTO_CLOCK_WORKERS: !Ref ClockWorkers
          SIXTO_LEADERBOARD_GAMES: !Ref LeaderboardGames
          SIXTO_LEADERBOARD_RIVALS: !Ref LeaderboardRivals
      # The next minute's run is the retry.
      EventInvokeConfig: { MaximumRetryAttempts: 0, MaximumEventAgeInSeconds: 60 }
      Events:
        EveryMinute:
          Type: Schedule
          Properties: { Schedule: rate(1 minute) }

  NotifierFunction:
    Type: AWS::Serverless::Function
    Metadata: { BuildMethod: makefile, ContextPath: deploy }
    Properties:
      Description: Pushes, from the table's stream
      AutoPublishAliasAllProperties: true
      VersionDescription: !Ref DeployedAt
      CodeUri: functions/sixto_notifier
      Handler: sixto_notifier.handler.handler
      Role: !GetAtt NotifierRole.Arn
      MemorySize: 256
      Timeout: 60
      Layers: [!Ref CoreLayer]
      Environment:
        Variables:
          SIXTO_TABLE: !If [HasRestoredTable, !Ref RestoredTableName, !Ref Table]
          SIXTO_APNS_ARN: !Ref ApnsArn
          SIXTO_APNS_SANDBOX_ARN: !Ref ApnsSandboxArn
          SIXTO_FCM_ARN: !Ref FcmArn
          SIXTO_FAILURE_QUEUE_URL: !Ref FailureQueue
      Events:
        Stream:
          Type: DynamoDB
          Properties:
            Stream: !If [HasRestoredTable, !Ref RestoredTableStreamArn, !GetAtt Table.StreamArn]
            StartingPosition: TRIM_HORIZON
            BatchSize: 25
            ParallelizationFactor: 10 # one game's records stay in order
            FilterCriteria:
              Filters:
                - Pattern: '{"dynamodb": {"NewImage": {"owed": {"S": [{"exists": true}]}}}}'
            FunctionResponseTypes: [ReportBatchItemFailures]
            BisectBatchOnFunctionError: true
            MaximumRetryAttempts: 10
            DestinationConfig:
              OnFailure: { Destination: !GetAtt FailureQueue.Arn }

  WebFunction:
    Type: AWS::Serverless::Function
    Metadata: { BuildMethod: makefile, ContextPath: deploy }
    Properties:
      Description: The web client, and the files that make invite links open an app
      AutoPublishAliasAllProperties: true
      VersionDescription: !Ref DeployedAt
      CodeUri: functions/sixto_web
      Handler: sixto_web.handler.handler
      Layers: [!Ref CoreLayer]
      Role: !GetAtt WebRole.Arn
      MemorySize: 256
      Timeout: 5
      Environment:
        Variables:
          SIXTO_WEB_CLIENT: !Ref WebClient
          SIXTO_PUBLIC_URL: !If [HasDomain, !Sub "https://${DomainName}", ""]
          SIXTO_GATEWAY_URL: !GetAtt HttpApi.ApiEndpoint
          SIXTO_SOCKET_URL: !If [HasSockets, !Sub "${SocketApi.ApiEndpoint}/live", ""]
          SIXTO_APPLE_APP_IDS: !Ref AppleAppIds
          SIXTO_ANDROID_PACKAGE: !Ref AndroidPackage
          SIXTO_ANDROID_FINGERPRINTS: !Ref AndroidFingerprints

  FailureQueue:
    Type: AWS::SQS::Queue
    Properties: { MessageRetentionPeriod: 1209600, SqsManagedSseEnabled: true }

  FunctionLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: !Ref LogRetentionDays

  # Roles. Those that SAM makes may write to every log group and read every stream of the account.
  # SNS's actions on endpoints have no resource type in IAM, hence their "*".

  WriteLogs:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [logs:CreateLogStream, logs:PutLogEvents]
            Resource: !GetAtt FunctionLogs.Arn

  UseTable:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [dynamodb:BatchGetItem, dynamodb:Query, dynamodb:PutItem, dynamodb:DeleteItem]
            Resource: !Sub
              - arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${Name}
              - Name: !If [HasRestoredTable, !Ref RestoredTableName, !Ref Table]

  UseSockets:
    Type: AWS::IAM::ManagedPolicy
    Condition: HasSockets
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: execute-api:ManageConnections
            Resource:
              - !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${SocketApi}/live/POST/@connections/*
              - !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${SocketApi}/live/DELETE/@connections/*

  ApiRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement: [{ Effect: Allow, Action: sts:AssumeRole, Principal: { Service: lambda.amazonaws.com } }]
      ManagedPolicyArns: [!Ref WriteLogs, !Ref UseTable, !If [HasSockets, !Ref UseSockets, !Ref AWS::NoValue]]
      Policies:
        - PolicyName: api
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: dynamodb:UpdateItem
                Resource: !Sub
                  - arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${Name}
                  - Name: !If [HasRestoredTable, !Ref RestoredTableName, !Ref Table]
              # Also without push: devices from when it was on still have endpoints.
              - { Effect: Allow, Action: sns:DeleteEndpoint, Resource: "*" }
              - !If
                - HasPush
                - { Effect: Allow, Action: [sns:CreatePlatformEndpoint, sns:SetEndpointAttributes], Resource: "*" }
                - !Ref AWS::NoValue

  ClockRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement: [{ Effect: Allow, Action: sts:AssumeRole, Principal: { Service: lambda.amazonaws.com } }]
      ManagedPolicyArns: [!Ref WriteLogs, !Ref UseTable, !If [HasSockets, !Ref UseSockets, !Ref AWS::NoValue]]
      Policies:
        - PolicyName: clock
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: dynamodb:Query
                Resource: !Sub
                  - arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${Name}/index/wake
                  - Name: !If [HasRestoredTable, !Ref RestoredTableName, !Ref Table]
              - { Effect: Allow, Action: sns:DeleteEndpoint, Resource: "*" }

  # Lets the clock invoke its workers. It is not part of the role, which must exist before the function.
  ClockCallsItself:
    Type: AWS::IAM::Policy
    Properties:
      PolicyName: workers
      Roles: [!Ref ClockRole]
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - { Effect: Allow, Action: lambda:InvokeFunction, Resource: !Ref ClockFunction.Alias }

  NotifierRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement: [{ Effect: Allow, Action: sts:AssumeRole, Principal: { Service: lambda.amazonaws.com } }]
      ManagedPolicyArns: [!Ref WriteLogs, !Ref UseTable]
      Policies:
        - PolicyName: notifier
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [dynamodb:DescribeStream, dynamodb:GetRecords, dynamodb:GetShardIterator]
                Resource: !Sub
                  - arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${Name}/stream/*
                  - Name: !If [HasRestoredTable, !Ref RestoredTableName, !Ref Table]
              - { Effect: Allow, Action: dynamodb:ListStreams, Resource: "*" }
              - { Effect: Allow, Action: sqs:SendMessage, Resource: !GetAtt FailureQueue.Arn }
              - !If
                - HasPush
                - Effect: Allow
                  Action: [sns:CreatePlatformEndpoint, sns:SetEndpointAttributes, sns:DeleteEndpoint]
                  Resource: "*"
                - !Ref AWS::NoValue
              # IAM's reference does not say whether SNS checks the endpoint or its application, so both are here.
              - !If
                - HasPush
                - Effect: Allow
                  Action: sns:Publish
                  Resource:
                    - !If [HasApns, !Ref ApnsArn, !Ref AWS::NoValue]
                    - !If [HasApns, !Join [":endpoint/", !Split [":app/", !Sub "${ApnsArn}/*"]], !Ref AWS::NoValue]
                    - !If [HasApnsSandbox, !Ref ApnsSandboxArn, !Ref AWS::NoValue]
                    - !If [HasApnsSandbox, !Join [":endpoint/", !Split [":app/", !Sub "${ApnsSandboxArn}/*"]], !Ref AWS::NoValue]
                    - !If [HasFcm, !Ref FcmArn, !Ref AWS::NoValue]
                    - !If [HasFcm, !Join [":endpoint/", !Split [":app/", !Sub "${FcmArn}/*"]], !Ref AWS::NoValue]
                - !Ref AWS::NoValue

  WebRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement: [{ Effect: Allow, Action: sts:AssumeRole, Principal: { Service: lambda.amazonaws.com } }]
      ManagedPolicyArns: [!Ref WriteLogs]

  # The gateway. SAM's own HttpApi takes no condition on its domain.

  HttpApi:
    Type: AWS::ApiGatewayV2::Api
    Properties: { Name: !Ref AWS::StackName, ProtocolType: HTTP }

  Stage:
    Type: AWS::ApiGatewayV2::Stage
    DependsOn: DownloadRoute # the gateway refuses settings for a route that it does not have yet
    Properties:
      ApiId: !Ref HttpApi
      StageName: $default
      AutoDeploy: true
      # The throttle. It is best effort, and others report that each route gets the whole of it.
      DefaultRouteSettings:
        ThrottlingRateLimit: !Ref ThrottleRate
        ThrottlingBurstLimit: !Ref ThrottleBurst
      # The download's throttle. A file here has up to 3.6 MB, so a flood at ThrottleRate would cost over $100 an hour.
      # The burst serves two phones at once. No other route hands out these files.
      RouteSettings:
        GET /app/offline/{proxy+}: { ThrottlingRateLimit: 2, ThrottlingBurstLimit: 14 }
      AccessLogSettings:
        DestinationArn: !GetAtt AccessLogs.Arn
        # No path, which may hold an invite code, no header and no address.
        Format: >-
          {"requestId":"$context.requestId","method":"$context.httpMethod","route":"$context.routeKey","status":"$context.status","lambdaStatus":"$context.integrationStatus","millis":"$context.responseLatency","error":"$context.integrationErrorMessage"}

  AccessLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      # Each other name takes room in a resource policy of CloudWatch Logs, which holds 5,120 characters.
      LogGroupName: !Sub /aws/vendedlogs/${AWS::StackName}-access
      RetentionInDays: !Ref LogRetentionDays

  ApiIntegration:
    Type: AWS::ApiGatewayV2::Integration
    DependsOn: ApiPermission
    Properties:
      ApiId: !Ref HttpApi
      IntegrationType: AWS_PROXY
      IntegrationUri: !Ref ApiFunction.Alias
      PayloadFormatVersion: "2.0"

  ApiPermission:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref ApiFunction.Alias
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${HttpApi}/*

  ApiRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties: { ApiId: !Ref HttpApi, RouteKey: "$default", Target: !Sub "integrations/${ApiIntegration}" }

  WebIntegration:
    Type: AWS::ApiGatewayV2::Integration
    DependsOn: WebPermission
    Properties:
      ApiId: !Ref HttpApi
      IntegrationType: AWS_PROXY
      IntegrationUri: !Ref WebFunction.Alias
      PayloadFormatVersion: "2.0"

  WebPermission:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref WebFunction.Alias
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${HttpApi}/*

  HomeRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties: { ApiId: !Ref HttpApi, RouteKey: "GET /", Target: !Sub "integrations/${WebIntegration}" }

  HomeHeadRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties: { ApiId: !Ref HttpApi, RouteKey: "HEAD /", Target: !Sub "integrations/${WebIntegration}" }

  # Greedy, so that a link with a slash at its end opens too.
  InviteRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties: { ApiId: !Ref HttpApi, RouteKey: "GET /join/{proxy+}", Target: !Sub "integrations/${WebIntegration}" }

  InviteHeadRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties: { ApiId: !Ref HttpApi, RouteKey: "HEAD /join/{proxy+}", Target: !Sub "integrations/${WebIntegration}" }

  GroupInviteRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties: { ApiId: !Ref HttpApi, RouteKey: "GET /group/{proxy+}", Target: !Sub "integrations/${WebIntegration}" }

  GroupInviteHeadRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties: { ApiId: !Ref HttpApi, RouteKey: "HEAD /group/{proxy+}", Target: !Sub "integrations/${WebIntegration}" }

  WatchRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties: { ApiId: !Ref HttpApi, RouteKey: "GET /watch/{proxy+}", Target: !Sub "integrations/${WebIntegration}" }

  WatchHeadRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties: { ApiId: !Ref HttpApi, RouteKey: "HEAD /watch/{proxy+}", Target: !Sub "integrations/${WebIntegration}" }

  FilesRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties: { ApiId: !Ref HttpApi, RouteKey: "GET /app/{proxy+}", Target: !Sub "integrations/${WebIntegration}" }

  FilesHeadRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties: { ApiId: !Ref HttpApi, RouteKey: "HEAD /app/{proxy+}", Target: !Sub "integrations/${WebIntegration}" }

  # A HEAD sends no file, so it stays on the route above.
  DownloadRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties: { ApiId: !Ref HttpApi, RouteKey: "GET /app/offline/{proxy+}", Target: !Sub "integrations/${WebIntegration}" }

  WellKnownRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties: { ApiId: !Ref HttpApi, RouteKey: "GET /.well-known/{proxy+}", Target: !Sub "integrations/${WebIntegration}" }

  WellKnownHeadRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties: { ApiId: !Ref HttpApi, RouteKey: "HEAD /.well-known/{proxy+}", Target: !Sub "integrations/${WebIntegration}" }

  CustomDomain:
    Type: AWS::ApiGatewayV2::DomainName
    Condition: HasDomain
    # cfn-lint checks the parameter's empty default, which the condition keeps out.
    Metadata: { cfn-lint: { config: { ignore_checks: [W1030] } } }
    Properties:
      DomainName: !Ref DomainName
      DomainNameConfigurations:
        - { CertificateArn: !Ref CertificateArn, EndpointType: REGIONAL, SecurityPolicy: TLS_1_2 }

  DomainMapping:
    Type: AWS::ApiGatewayV2::ApiMapping
    Condition: HasDomain
    Properties: { ApiId: !Ref HttpApi, DomainName: !Ref CustomDomain, Stage: !Ref Stage }

  DomainRecord:
    Type: AWS::Route53::RecordSet
    Condition: HasHostedZone
    Properties:
      HostedZoneId: !Ref HostedZoneId
      Name: !Ref DomainName
      Type: A
      AliasTarget:
        DNSName: !GetAtt CustomDomain.RegionalDomainName
        HostedZoneId: !GetAtt CustomDomain.RegionalHostedZoneId

  # Live updates

  SocketApi:
    Type: AWS::ApiGatewayV2::Api
    Condition: HasSockets
    Properties:
      Name: !Sub ${AWS::StackName}-sockets
      ProtocolType: WEBSOCKET
      RouteSelectionExpression: $request.body.action # required, though no route is chosen by it

  # No access log: it would need a role for the whole account. The function logs each connection, without its ticket.
  SocketStage:
    Type: AWS::ApiGatewayV2::Stage
    Condition: HasSockets
    DependsOn: [ConnectRoute, DisconnectRoute, PingRoute]
    Properties:
      ApiId: !Ref SocketApi
      StageName: live
      AutoDeploy: true
      DefaultRouteSettings:
        ThrottlingRateLimit: !Ref ThrottleRate
        ThrottlingBurstLimit: !Ref ThrottleBurst

  SocketIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Condition: HasSockets
    DependsOn: SocketPermission
    Properties:
      ApiId: !Ref SocketApi
      IntegrationType: AWS_PROXY
      IntegrationUri: !Sub
        - arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${Alias}/invocations
        - Alias: !Ref ApiFunction.Alias

  SocketPermission:
    Type: AWS::Lambda::Permission
    Condition: HasSockets
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref ApiFunction.Alias
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${SocketApi}/*

  ConnectRoute:
    Type: AWS::ApiGatewayV2::Route
    Condition: HasSockets
    Properties: { ApiId: !Ref SocketApi, RouteKey: "$connect", Target: !Sub "integrations/${SocketIntegration}" }

  DisconnectRoute:
    Type: AWS::ApiGatewayV2::Route
    Condition: HasSockets
    Properties: { ApiId: !Ref SocketApi, RouteKey: "$disconnect", Target: !Sub "integrations/${SocketIntegration}" }

  # A message that is not JSON goes to $default.
  PingRoute:
    Type: AWS::ApiGatewayV2::Route
    Condition: HasSockets
    Properties: { ApiId: !Ref SocketApi, RouteKey: "$default", Target: !Sub "integrations/${SocketIntegration}" }

  # Alarms. Each one's mail shows its AlarmDescription, which may have 1,024 characters.

  AlarmTopic:
    Type: AWS::SNS::Topic

  AlarmSubscription:
    Type: AWS::SNS::Subscription
    Condition: HasAlarmEmail
    Properties: { TopicArn: !Ref AlarmTopic, Protocol: email, Endpoint: !Ref AlarmEmail }

  Budget:
    Type: AWS::CloudFormation::Stack
    Condition: HasBudget
    # `sam deploy` uploads the file, and puts its address here.
    Metadata: { cfn-lint: { config: { ignore_checks: [W3002] } } }
    Properties:
      TemplateURL: deploy/budget.yaml
      Parameters: { MonthlyBudget: !Ref MonthlyBudget, AlarmEmail: !Ref AlarmEmail }

  ServerErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: >-
        A request got a 5xx answer in the last five minutes. Apps can safely send it again, and during maintenance this
        is expected. Otherwise, read the functions' log. A 503 try_again logs its "cause", such as a throttled table,
        and a few are harmless. A 500 is a bug, and logs a traceback. If the function logged nothing, read "error" in
        the access log: it timed out, did not start, or met Lambda's limit on concurrency. See "Alarms" in
        docs/operators/stack.md.
      Namespace: AWS/ApiGateway
      MetricName: 5xx
      Dimensions: [{ Name: ApiId, Value: !Ref HttpApi }]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]
      OKActions: [!Ref AlarmTopic]

  # Counts the gateway's own 429s in the access log.
  # The gateway's own metric, 4xx, also counts every refused move. The API's own 429s come out of Lambda as 200.
  # A phone tries a throttled download again later, so that does not count.
  ThrottledRequests:
    Type: AWS::Logs::MetricFilter
    Properties:
      LogGroupName: !Ref AccessLogs
      FilterPattern: '{ $.status = "429" && $.lambdaStatus != "200" && $.route != "GET /app/offline/{proxy+}" }'
      MetricTransformations:
        - { MetricNamespace: Sixto, MetricName: !Sub "${AWS::StackName}-Throttled", MetricValue: "1" }

  ThrottledAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: >-
        The gateway turned requests away with 429 in the last five minutes. Refusals by RateLimit and throttled
        downloads do not count. Read the "route" of the 429s in the access log. If it is real play, raise ThrottleRate
        and ThrottleBurst. See "The throttle" in docs/operators/stack.md.
      Namespace: Sixto
      MetricName: !Sub ${AWS::StackName}-Throttled
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]
      OKActions: [!Ref AlarmTopic]

  ClockBehindAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: >-
        For ten minutes, the clock function has been over five minutes late, or has not reported. A new stack may raise
        this once. Deadlines still apply, but reminders, pushes about timeouts, ratings and deletions are late. If the
        clock logs nothing, check that its EventBridge rule is enabled. If it logs "Could not wake an item" for the same
        item every minute, repair or delete that item in the table. If its runs last 45 seconds, raise ClockWorkers. See
        "Alarms" in docs/operators/stack.md.
      Namespace: Sixto
      MetricName: ClockLag
      Dimensions: [{ Name: service, Value: !If [HasRestoredTable, !Ref RestoredTableName, !Ref Table] }]
      Statistic: Maximum
      Period: 300
      EvaluationPeriods: 2
      ComparisonOperator: GreaterThanThreshold
      Threshold: 300
      TreatMissingData: breaching
      AlarmActions: [!Ref AlarmTopic]
      OKActions: [!Ref AlarmTopic]

  BadItemsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: >-
        The clock function met an item in the table that is corrupt, of a later format or of an unknown kind. Everything
        else goes on, except the deletion of that item's account. The log line "Could not wake an item" names the item
        and the cause. If you went back to an earlier release, deploy the later one again. Otherwise repair or delete
        the item. See "Alarms" in docs/operators/stack.md.
      Namespace: Sixto
      MetricName: BadItems
      Dimensions: [{ Name: service, Value: !If [HasRestoredTable, !Ref RestoredTableName, !Ref Table] }]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]
      OKActions: [!Ref AlarmTopic]

  ReportsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: >-
        A player has reported another in the last 15 minutes. Read it with `sixto admin --stack NAME reports --open`.
        See "Reports and bans" in docs/operators/admin.md.
      Namespace: Sixto
      MetricName: Reports
      Dimensions: [{ Name: service, Value: !If [HasRestoredTable, !Ref RestoredTableName, !Ref Table] }]
      Statistic: Sum
      Period: 900
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  StreamLagAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: >-
        Pushes go out over five minutes late. Play goes on. Look for "Could not send a push" in the functions' log:
        while that push is retried, later ones wait. Check that SNS has not disabled a platform application whose
        credential expired. If there are no errors, it is a backlog, so give NotifierFunction more memory in
        template.yaml. See "Alarms" in docs/operators/stack.md.
      Namespace: AWS/Lambda
      MetricName: IteratorAge
      Dimensions:
        - { Name: FunctionName, Value: !Ref NotifierFunction }
        - { Name: Resource, Value: !Sub "${NotifierFunction}:live" }
      Statistic: Maximum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 300000
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]
      OKActions: [!Ref AlarmTopic]

  FailureQueueAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: >-
        Some pushes were given up for good, after ten retries or because their record could not be read. No game is
        harmed. The messages in the queue at the output FailureQueueUrl name a game's key or a range of the table's
        stream. Fix the cause that the functions' log shows for that time. Then purge the queue, which ends this alarm.
        See "Alarms" in docs/operators/stack.md.
      Namespace: AWS/SQS
      MetricName: ApproximateNumberOfMessagesVisible
      Dimensions: [{ Name: QueueName, Value: !GetAtt FailureQueue.QueueName }]
      Statistic: Maximum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      # A queue that nobody touches stops reporting, which must not end the alarm.
      TreatMissingData: ignore
      AlarmActions: [!Ref AlarmTopic]
      OKActions: [!Ref AlarmTopic]

  ApnsFailuresAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: HasApns
    Properties:
      AlarmDescription: >-
        SNS could not deliver pushes to Apple, at least FailedPushesPerHour of them in an hour. Check the platform
        application's credential, and that development builds register as apns_sandbox. If the cause is only uninstalled
        apps, raise FailedPushesPerHour. A device that was dropped gets pushes again once its app registers it. See
        "Alarms" in docs/operators/stack.md.
      Namespace: AWS/SNS
      MetricName: NumberOfNotificationsFailed
      Dimensions:
        - { Name: Application, Value: !Select [2, !Split ["/", !Ref ApnsArn]] }
        - { Name: Platform, Value: APNS }
      Statistic: Sum
      Period: 3600
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: !Ref FailedPushesPerHour
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]
      OKActions: [!Ref AlarmTopic]

  FcmFailuresAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: HasFcm
    Properties:
      AlarmDescription: >-
        SNS could not deliver pushes to Firebase, at least FailedPushesPerHour of them in an hour. Check the platform
        application's credential. If the cause is only uninstalled apps, raise FailedPushesPerHour. A device that was
        dropped gets pushes again once its app registers it. See "Alarms" in docs/operators/stack.md.
      Namespace: AWS/SNS
      MetricName: NumberOfNotificationsFailed
      Dimensions:
        - { Name: Application, Value: !Select [2, !Split ["/", !Ref FcmArn]] }
        - { Name: Platform, Value: GCM }
      Statistic: Sum
      Period: 3600
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: !Ref FailedPushesPerHour
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]
      OKActions: [!Ref AlarmTopic]

Outputs:
  ApiUrl:
    Description: The address of the API and the web client
    Value: !If [HasDomain, !Sub "https://${DomainName}", !GetAtt HttpApi.ApiEndpoint]
  SocketUrl:
    Condition: HasSockets
    Description: Where sockets connect. Apps get this from the API, with a ticket
    Value: !Sub ${SocketApi.ApiEndpoint}/live
  DomainTarget:
    Condition: HasDomain
    Description: Where the domain's DNS record must point
    Value: !GetAtt CustomDomain.RegionalDomainName
  TableName:
    Description: The table in use
    Value: !If [HasRestoredTable, !Ref RestoredTableName, !Ref Table]
  FunctionLogGroup:
    Description: The logs of all four functions
    Value: !Ref FunctionLogs
  FailureQueueUrl:
    Description: Where the notifier notes what it gave up on
    Value: !Ref FailureQueue
  AlarmTopicArn:
    Description: The topic that alarms go to, for subscriptions of your own
    Value: !Ref AlarmTopic
