# The budget, as a nested stack. It is not in template.yaml, because CloudFormation lacks this type in many
# regions. There it may refuse any template that names the type, even under a condition that is false.
# It covers the whole account: a budget for one stack would need cost allocation tags, activated by hand.
AWSTemplateFormatVersion: "2010-09-09"
Description: Mails before the bill of the whole AWS account passes a monthly amount

Parameters:
  MonthlyBudget:
    Description: US dollars a month.
    Type: Number
    MinValue: 1
  AlarmEmail:
    Description: Where the warnings are mailed.
    Type: String

Resources:
  Budget:
    Type: AWS::Budgets::Budget
    Properties:
      # No BudgetName: a new address replaces the budget, and the new one could not take the old one's name.
      Budget:
        BudgetType: COST
        TimeUnit: MONTHLY
        BudgetLimit: { Amount: !Ref MonthlyBudget, Unit: USD }
        # Or a new account's credits would hide all spending until they are gone.
        CostTypes: { IncludeCredit: false, IncludeRefund: false }
      NotificationsWithSubscribers:
        - Notification: { NotificationType: FORECASTED, ComparisonOperator: GREATER_THAN, Threshold: 100, ThresholdType: PERCENTAGE }
          Subscribers: [{ SubscriptionType: EMAIL, Address: !Ref AlarmEmail }]
        # An account has no forecast in its first five weeks.
        - Notification: { NotificationType: ACTUAL, ComparisonOperator: GREATER_THAN, Threshold: 80, ThresholdType: PERCENTAGE }
          Subscribers: [{ SubscriptionType: EMAIL, Address: !Ref AlarmEmail }]
        - Notification: { NotificationType: ACTUAL, ComparisonOperator: GREATER_THAN, Threshold: 100, ThresholdType: PERCENTAGE }
          Subscribers: [{ SubscriptionType: EMAIL, Address: !Ref AlarmEmail }]
